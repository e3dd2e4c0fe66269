#pragma once

#include "games/risk/ml-risk-board.h"

G_BEGIN_DECLS

/* The Conquer Club map for a board, with both pictures. Repeated names in @board get numbers. */
MlMap *ml_risk_import (MlRiskBoard *board, MlNotices *notices);

G_END_DECLS
