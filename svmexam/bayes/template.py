"""The file that `svmexam new naive_bayes` writes."""

from collections.abc import Mapping

from svmexam.language import Lang

TEMPLATE: Mapping[Lang, str] = {
    "en": """\
kind: naive_bayes
title: Will the bus be late?

# The last column is the class. A table can also be pasted (table:) or kept in a file (data: buses.csv).
columns: [weather, time, late]
rows:
  - [rain, peak, yes]
  - [rain, peak, yes]
  - [dry, peak, yes]
  - [rain, quiet, no]
  - [dry, peak, no]
  - [dry, quiet, no]
  - [dry, quiet, no]
classify:
  - {weather: rain, time: quiet}

smoothing: 1          # added to every count: 0 for none, 1 for Laplace
smooth_prior: false   # whether the priors are smoothed too
# variance: sample    # for continuous columns: sample (n - 1) or population (n)

# If the question gives counts, write these in place of columns and rows:
# class_counts: {yes: 3, no: 4}
# counts:
#   yes: {weather: {rain: 2, dry: 1}, time: {peak: 3, quiet: 0}}
#   no: {weather: {rain: 1, dry: 3}, time: {peak: 1, quiet: 3}}
# If it gives probabilities, write priors and likelihoods in the same shapes, with no smoothing.
# For text, write model: multinomial (or bernoulli), documents: [{text: ..., label: ...}] and classify: [{text: ...}].
""",
    "zh": """\
kind: naive_bayes
title: 公交车会晚点吗
lang: zh

# 最后一列是类别。表格也可以直接粘贴（table:），或放在文件里（data: buses.csv）。
columns: [天气, 时段, 晚点]
rows:
  - [雨, 高峰, 是]
  - [雨, 高峰, 是]
  - [晴, 高峰, 是]
  - [雨, 平峰, 否]
  - [晴, 高峰, 否]
  - [晴, 平峰, 否]
  - [晴, 平峰, 否]
classify:
  - {天气: 雨, 时段: 平峰}

smoothing: 1          # 加在每个计数上的 λ：0 为不平滑，1 为拉普拉斯平滑
smooth_prior: false   # 先验概率是否也平滑
# variance: sample    # 连续特征的方差：sample（除以 n - 1）或 population（除以 n）

# 题目给的是计数时，用下面几行代替 columns 和 rows：
# class_counts: {是: 3, 否: 4}
# counts:
#   是: {天气: {雨: 2, 晴: 1}, 时段: {高峰: 3, 平峰: 0}}
#   否: {天气: {雨: 1, 晴: 3}, 时段: {高峰: 1, 平峰: 3}}
# 题目给的是概率时，按同样的格式写 priors 和 likelihoods，不写 smoothing。
# 文本分类写 model: multinomial（或 bernoulli）、documents: [{text: ..., label: ...}] 和 classify: [{text: ...}]。
""",
}
