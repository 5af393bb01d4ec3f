import subprocess
import sys

import pytest

from svmexam.corpus.words import Splitter


def split(text, *others):
    return Splitter([text, *others]).split(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A cat, a DOG!", ["a", "cat", "a", "dog"]),
        ("Don’t e-mail 3.5 stars.Now", ["don't", "e-mail", "3.5", "stars", "now"]),
        ("ＳＶＭ café", ["svm", "café"]),
        ("支持向量机 是 分类器", ["支持向量机", "是", "分类器"]),
        ("我/爱/K均值", ["我", "爱", "k均值"]),
        ("?!", []),
    ],
)
def test_words(text, words):
    assert split(text) == words


def test_a_text_without_spaces_is_cut_into_the_words_of_those_with_spaces():
    splitter = Splitter(["机器学习 算法", "北京 上海"])
    assert splitter.split("机器学习算法") == ["机器学习", "算法"]
    assert splitter.split("澳门") == ["澳门"]
    assert not splitter.segmented


def test_clauses_with_a_space_between_them_are_still_segmented():
    pytest.importorskip("jieba")
    assert "公园" in split("我们今天去公园散步 他们明天去学校上课")


def test_jieba_says_nothing():
    pytest.importorskip("jieba")
    code = "from svmexam.corpus.words import Splitter; print(len(Splitter([]).split('\\u6211\\u7231\\u5317\\u4eac')))"
    done = subprocess.run([sys.executable, "-W", "always", "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr) == ("3", "")  # 我 爱 北京
