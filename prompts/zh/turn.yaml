# Said in any mode.
interrupted: 这个我们先放一放。
unavailable: 我这边刚才没能接上，不是你的问题。能把你现在的想法再说一遍吗？
