"""Questions, hints and diagnoses. None holds a number of the answer."""

from svmexam.language import Message

ASK_PRIORS = Message("The prior of each class", "各类别的先验概率")
ASK_LIKELIHOODS = Message("The conditional probabilities, within each class", "各类别下的条件概率")
ASK_SCORES = Message(
    "The score of each class: its prior times its conditional probabilities", "各类别的得分：先验概率与各条件概率之积"
)
ASK_POSTERIORS = Message("The posterior of each class", "各类别的后验概率")
ASK_LABEL = Message("The predicted class", "判定的类别")
LABEL_FORM = Message("or tie if none wins", "分不出时写“无法判断”")
MEAN_OF = Message("The mean of {column}, for {event}", "{column} 的均值（{event}）")
VARIANCE_OF = Message("The variance of {column}, for {event}", "{column} 的方差（{event}）")
SCORE_OF = Message("The score {score} of {name}, before normalising", "{name} 的得分 {score}（不必归一化）")
CLASS_OF = Message("The class of {name}", "{name} 的类别")

PRIOR_IDEA = Message("A prior is the class's share of the training data.", "先验概率就是该类别在训练数据中所占的比例。")
PRIORS_ADD_UP = Message("The priors add up to 1.", "各类别的先验概率之和为 1。")
PRIOR = Message(r"$P(c_k) = \frac{N_k}{N}$", r"$P(c_k) = \frac{N_k}{N}$")
SMOOTHED_PRIOR = Message(
    r"$P(c_k) = \frac{N_k + λ}{N + Kλ}$, for $K$ classes", r"$P(c_k) = \frac{N_k + λ}{N + Kλ}$，其中 $K$ 为类别数"
)
LIKELIHOOD_IDEA = Message(
    "Look at this class alone, and set the other classes aside.", "只看这一类的数据，其他类别先放在一边。"
)
DENSITY_RULE = Message("The density is {formula}.", "概率密度为 {formula}。")
SCORE_IDEA = Message(
    "Start from the prior of the class, and multiply by one factor for each piece of evidence.",
    "从该类的先验概率出发，每个特征（或词）乘一个条件概率。",
)
POSTERIOR_FORMULA = Message(r"$P(c_k | x) = \frac{s(c_k)}{∑_i s(c_i)}$", r"$P(c_k | x) = \frac{s(c_k)}{∑_i s(c_i)}$")
LABEL_IDEA = Message("Choose the class with the largest posterior.", "取后验概率最大的类别。")

PROBABILITY_RANGE = Message("A probability lies between 0 and 1.", "概率应在 0 与 1 之间。")
NOT_THE_LARGEST = Message("This is not what comparing the scores gives.", "这与比较各类得分的结果不符。")
WRONG_DENOMINATOR = Message(
    "The smoothing denominator is wrong. To the total, add $λ$ once for each value that could have been counted: "
    "each value of the feature, each word of the vocabulary or, for a prior, each class.",
    "平滑的分母不对。应在总数上加 $λ$ 乘以可能取值的个数：条件概率用该特征的取值数（或词表大小），先验概率用类别数。",
)
SMOOTHING_FORGOTTEN = Message(
    "This uses plain counts where the problem smooths them.", "题目要求平滑，这里却直接用了原始计数。"
)
SMOOTHED_UNASKED = Message(
    "This smooths counts that the problem does not smooth.", "这里对题目没有要求平滑的计数作了平滑。"
)
JOINT = Message(
    "This divides by the whole of the data. A conditional probability divides by its own class only.",
    "分母用了全部数据的总数；条件概率的分母只计本类。",
)
REVERSED = Message(
    "This uses $P(c_k | a)$, the class given the value. Naive Bayes needs $P(a | c_k)$.",
    "条件写反了：用的是 $P(c_k | a)$，应为 $P(a | c_k)$。",
)
WRONG_VARIANCE = Message(
    "The variance has the other of the divisors $n$ and $n - 1$ from the one that the problem states.",
    "方差的分母与题目的约定不符，请分清 $n$ 与 $n - 1$。",
)
VARIANCE_AND_SD = Message(
    "The variance $σ^2$ and the standard deviation $σ$ have been confused.", "把方差 $σ^2$ 与标准差 $σ$ 弄混了。"
)
PRIOR_FORGOTTEN = Message("The prior $P(c_k)$ is missing from the product.", "乘积中漏了先验概率 $P(c_k)$。")
REPEATS_IGNORED = Message(
    "Each word has been used once. The multinomial model has a factor for every occurrence.",
    "每个词只乘了一次；多项式模型中，词出现几次就要乘几次。",
)
ABSENT_IGNORED = Message(
    "The absent words are missing. In the Bernoulli model each gives a factor $1 - P(t | c_k)$.",
    "漏了未出现的词；伯努利模型中，每个未出现的词都要乘 $1 - P(t | c_k)$。",
)
LABELS_SWAPPED = Message("Check which class this number belongs to.", "请核对这个数属于哪个类别。")
NOT_NORMALISED = Message(
    "This is the score. A posterior is divided by the sum of the scores.", "这是得分；后验概率还要除以各类得分之和。"
)
POSTERIOR_FOR_SCORE = Message(
    "This is already normalised. The score is the plain product; put this number under posteriors.",
    "这是归一化之后的值。得分就是乘积本身；这个数应写在 posteriors 下。",
)
