shared_module('labels', 'label-faults.c', 'label-tour.c', dependencies: dependency('libadwaita-1'))
