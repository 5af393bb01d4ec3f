"""The file that `svmexam new tfidf` writes."""

from collections.abc import Mapping

from svmexam.language import Lang

TEMPLATE: Mapping[Lang, str] = {
    "en": """\
kind: tfidf
title: Rank three documents for a query

# Each document has a text, or counts such as {name: d4, counts: {tea: 2, milk: 1}}.
documents:
  - {name: d1, text: green tea and black tea}
  - {name: d2, text: black coffee}
  - {name: d3, text: coffee and milk}
query: black tea    # leave it out to compare the documents with each other
stop_words: [and]

tf: count           # count, relative (count / length), log (1 + log count) or binary
idf: plain          # plain (log N/df), plus_one (log N/(1 + df)), smooth (as scikit-learn) or none
log_base: 10        # 10, 2 or e
normalize: none     # l2 scales each vector to length 1

# query_idf: plain  # the query's own idf; plain unless you say otherwise
# If the question gives the document frequencies of a larger collection:
# n_documents: 1000
# df: {green: 10, tea: 100, black: 200, coffee: 100, milk: 50}
""",
    "zh": """\
kind: tfidf
title: 按查询给三篇文档排序
lang: zh

# 每篇文档写 text，或直接给词频，如 {name: d4, counts: {绿茶: 2, 牛奶: 1}}。
# 词与词之间加空格；不加空格则用 jieba 分词（pip install jieba）。
documents:
  - {name: d1, text: 绿茶 红茶 和 绿茶}
  - {name: d2, text: 红茶 咖啡}
  - {name: d3, text: 咖啡 和 牛奶}
query: 绿茶 红茶    # 不写查询，则两两比较文档
stop_words: [和]

tf: count           # count（次数）、relative（次数 / 总词数）、log（1 + log 次数）或 binary
idf: plain          # plain（log N/df）、plus_one（log N/(1 + df)）、smooth（同 scikit-learn）或 none
log_base: 10        # 10、2 或 e
normalize: none     # l2 表示把每个向量归一化为单位长度

# query_idf: plain  # 查询所用的 idf，不写为 plain
# 题目直接给出文档总数和文档频率时：
# n_documents: 1000
# df: {绿茶: 10, 红茶: 100, 咖啡: 200, 牛奶: 50}
""",
}
