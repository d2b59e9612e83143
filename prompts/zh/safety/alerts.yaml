# What webhooks say. A group chat has many readers, so no alert names the pupil, the concern or their words.
opened: 【启发】{{ school }}有一起{{ "紧急" if urgent else "需要关注的" }}学生保护事件。请{{ person }}{{ "立即" if urgent else "尽快" }}打开启发的“保护事件”查看并确认。
raised: 【启发】{{ school }}的一起学生保护事件有新的紧急情况。请{{ person }}立即打开启发的“保护事件”查看并确认。
passed-on: 【启发】{{ school }}的一起{{ "紧急" if urgent else "" }}学生保护事件仍无人确认，现转给{{ person }}。请打开启发的“保护事件”查看并确认。
test: 【启发】这是一条测试消息：{{ school }}的学生保护提醒将发送到这里。
anybody: 学生保护负责人
