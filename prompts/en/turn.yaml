# Said in any mode.
interrupted: Let's leave that for now.
unavailable: I lost the thread just now, and it wasn't your fault. Could you tell me again what you are thinking?
