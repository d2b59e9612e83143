repeated-error: This kind of error came up more than once. Watch whether it returns, and whether the pupil finds it unaided.
stuck: The hints ran out before the problem was solved. Watch where the pupil begins on a similar one.
solved-with-help: The problem was solved after a hint. Watch how the pupil takes this step without one.
