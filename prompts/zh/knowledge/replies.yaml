nothingFound: 学校的资料里没有找到这个问题的答案，我不想乱猜。你可以换个说法再问一次，或者问问老师。
notInPassages: 资料里没有写这一点，建议问问老师。
homework: 这看起来是一道要你自己动脑筋的题，我在这里不给答案。到“{{ "编程" if isCode else "数学" }}”里，我可以陪你一步一步做。要查某个概念或规定，可以接着问我。
greeting: 你好！我可以帮你查学校和班级的资料，并告诉你出处。你想查什么？
quoted: |
  资料里是这样写的：
  {% for source in sources %}

  {{ source.quotation }}

  ——[{{ source.number }}]《{{ source.title }}》{{ ("第 " ~ source.page ~ " 页") if source.page else "" }}
  {% endfor %}
closing: 请打开出处，对照原文看一看。
keysWithheld: 其中 {{ count }} 段是答案或解析，只有教职工能查到。
answerBookForPupils: 从名称看，新文件含有答案，而这份资料是给学生看的。请先把它改为仅教职工可见；如果其中没有答案，请给文件改个名字。
