label: （启发 · AI 生成）
not-linked: 这个 QQ 号还没有绑定。请登录启发，点自己的名字，选“绑定 QQ”，再把绑定码私聊发给我。
linked: 绑定成功。可以直接提问，或发送 /帮助。
bad-code: 绑定码有误或已过期，请重新生成。
link-in-private: 绑定码只能私聊发送。这个码已作废，请重新生成。
commands-in-private: 指令请私聊发送。
text-only: 我只能读文字。
staff-only: 助手只供教职工使用。
assistant: 已切换到教职工助手。
knowledge: 已切换到校内资料问答。
new: 已开始新的对话。
unlink: 已解除绑定。
help: |
  /助手：教职工助手
  /资料：校内资料问答
  /新对话：重新开始
  /解绑：解除绑定
refused:
  consent_required: 需要先登记监护人的同意。
  rate_limited: 消息太多了，请等一分钟。
  invalid_input: 这条消息太长了。
  forbidden: 这个账号不能这样做。
  lesson_closed: 现在还没有开放。
  other: 消息没有送达，请再发一次。
