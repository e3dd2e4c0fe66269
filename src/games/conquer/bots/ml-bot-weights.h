#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* All that tells one strong style from another. Values are in troops. */
typedef struct
{
  float horizon;      /* the turns for which income is counted */
  float spite;        /* the same for income that is taken from a rival */
  float rivalry;      /* what a troop of all rivals together is worth, beside one's own */
  float exposure;     /* how much each open border lowers the worth of a bonus */
  float objective;    /* the worth of taking one, as a share of all troops in play */
  float card;         /* the worth of a card, as a share of its set */
  float bounty;       /* the same for a card taken from a loser */
  float guard;        /* the troops kept on a bonus for each that threatens it */
  float guard_limit;  /* but at most this share of its worth */
  float margin;       /* the standard deviations of bad luck that an attack is given troops for */
  float least_chance; /* of a battle or campaign worth beginning */
  float advance;      /* the least chance of a step towards an aim that is still out of reach */
  float delay;        /* how much each turn of saving up lowers the worth of an aim */
  float hoard;        /* a set waits until it is this share of one's troops */
  float patience;     /* the round by which a troop's price has halved, which ends stand-offs */
} MlBotWeights;

G_END_DECLS
