"""Tables."""

from svmexam.language import Message

READING = Message("Reading the workbook", "正在读取工作簿")
ROW = Message("No.", "序号")

NO_TABLE = Message(
    "The table is missing. Give “columns” and “rows”, or paste it under “table”, or name its file under “data”.",
    "缺少数据表。请给出“columns”和“rows”，或把表格粘贴在“table”下面，或用“data”指明文件。",
)
NO_ROWS = Message("The table has no rows of data.", "表格中没有数据行。")
ONE_COLUMN = Message(
    "The table needs at least two columns, divided by commas, tabs, semicolons, spaces or “|”.",
    "表格至少要有两列，各列用逗号、制表符、分号、空格或“|”分隔。",
)
ONE_LINE = Message(
    "A pasted table has one row on each line, indented under “table: |”. To read a file, write “data: {text}”.",
    "粘贴的表格要缩进写在“table: |”下面，每行一条数据。若要读取文件，请写“data: {text}”。",
)
TOO_MANY_ROWS = Message("The table has more than {limit} rows, which is the limit.", "表格超过了 {limit} 行的上限。")
TOO_MANY_COLUMNS = Message(
    "The table has more than {limit} columns, which is the limit.", "表格超过了 {limit} 列的上限。"
)
LONG_LINE = Message("This line is too long to be a row of a table.", "这一行太长，不像是表格的一行。")
RAGGED = Message(
    "This row has {count} {count|cell|cells}, but the table has {width} columns. Write ? for a missing value.",
    "这一行有 {count} 个单元格，但表格有 {width} 列。缺失值请写成 ?。",
)
RAGGED_LONG = Message(
    "This row has {count} cells, but the table has {width} columns. Put quotes round a value that holds a separator.",
    "这一行有 {count} 个单元格，但表格只有 {width} 列。含分隔符的值请加上引号。",
)
OPEN_QUOTE = Message("A quotation mark on this line is never closed.", "这一行的引号没有闭合。")
NO_HEADER = Message(
    "The first row looks like data, not like names. Add a header row, or name the columns under “columns”.",
    "第一行看起来是数据而不是列名。请加上表头，或用“columns”给出列名。",
)
OTHER_HEADER = Message(
    "The first row looks like a header, but differs from “columns”. Remove one of them; “ignore” leaves columns out.",
    "第一行看起来是表头，但与“columns”不一致。请删去其中之一；不需要的列可用“ignore”去掉。",
)
UNNAMED_COLUMN = Message("Column {number} has no name.", "第 {number} 列没有列名。")
DUPLICATE_COLUMN = Message("Two columns are named “{name}”.", "有两列都叫“{name}”。")
UNKNOWN_COLUMN = Message(
    "There is no column “{name}”. The columns are: {known}.", "没有“{name}”这一列。现有的列是：{known}。"
)
MISSPELT_COLUMN = Message("There is no column “{name}”. Did you mean “{near}”?", "没有“{name}”这一列。是不是“{near}”？")
NOT_A_FEATURE = Message(
    "“{name}” is the target or is left out, so it can't be used here.", "“{name}”是类别列或已被去掉，不能用在这里。"
)
TARGET_IGNORED = Message("“{name}” is the target, so it can't be ignored.", "“{name}”是类别列，不能去掉。")
TARGET_NUMERIC = Message(
    "“{name}” is the target, whose values are classes, so it can't be numeric.", "“{name}”是类别列，不能声明为数值列。"
)
TWO_TYPES = Message("“{name}” can't be both numeric and categorical.", "“{name}”不能既是数值列又是离散列。")
NUMBERS_ONLY = Message("“{name}” is a coordinate, so it can't be categorical.", "“{name}”是坐标，不能声明为离散列。")
NO_FEATURES = Message("No column is left beside the target “{name}”.", "除类别列“{name}”外，没有剩下任何列。")
NO_LABELS = Message(
    "No row has a value in the target column “{name}”. Name the right column under “target”.",
    "类别列“{name}”全是空的。请用“target”指明哪一列是类别。",
)
NO_LABEL = Message("This row has no value for “{name}”.", "这一行没有给出“{name}”的值。")
UNKNOWN_LABEL = Message(
    "There is no class “{name}”. The classes are: {known}.", "没有“{name}”这个类别。现有的类别是：{known}。"
)
WHICH_TYPE = Message(
    "“{name}” holds {count} different whole numbers. Are they quantities or categories? "
    "Add “numeric: [{all}]” or “categorical: [{all}]”; “ignore” leaves a column out.",
    "“{name}”列有 {count} 个不同的整数，无法判断是连续值还是离散值。"
    "请加上“numeric: [{all}]”或“categorical: [{all}]”；不需要的列可用“ignore”去掉。",
)
NOT_A_NUMBER = Message(
    "“{text}” is not a number, but the column “{name}” is numeric. Write ? for a missing value.",
    "“{name}”是数值列，但“{text}”不是数。缺失值请写成 ?。",
)
NOT_A_COORDINATE = Message(
    "“{text}” is not a decimal or a fraction, so “{name}” can't be a coordinate. “ignore: [{name}]” leaves it out.",
    "“{text}”不是小数或分数，“{name}”列不能作为坐标。可用“ignore: [{name}]”去掉这一列。",
)
TEXT_AMONG_NUMBERS = Message(
    "“{text}” stands among the numbers of the column “{name}”. Correct it, write ? if it is missing, "
    "or add “categorical: [{name}]”.",
    "“{name}”列的数值中夹着“{text}”。请改正；若是缺失值，请写成 ?；若该列是离散的，请加上“categorical: [{name}]”。",
)
COMMA_IN_NUMBER = Message(
    "“{text}” in the column “{name}” could be {whole} or {decimal}. Write these numbers without commas.",
    "“{name}”列的“{text}”既可能是 {whole}，也可能是 {decimal}。请不要在数中使用逗号。",
)
QUERY_LENGTH = Message(
    "This row has {count} {count|value|values}, but should have one for each of: {known}.",
    "这一行有 {count} 个值，但应依次给出以下各列的值：{known}。",
)

NOT_A_WORKBOOK = Message(
    "This can't be read as an Excel workbook. Save it as .xlsx, with no password, or as CSV.",
    "无法作为 Excel 工作簿读取。请另存为不带密码的 .xlsx 文件或 CSV 文件。",
)
WORKBOOK_TOO_BIG = Message(
    "Unpacked, the workbook is too large (the limit is {limit} MB). Save the table as CSV.",
    "工作簿解压后太大（上限为 {limit} MB）。请把表格另存为 CSV 文件。",
)
BAD_ARFF = Message(
    "An ARFF header has “@attribute name type” lines and then “@data”; this line is neither.",
    "ARFF 文件头应由若干行“@attribute 名称 类型”和一行“@data”组成，这一行不符合。",
)
SPARSE_ARFF = Message(
    "Sparse ARFF rows can't be read. Save the table in full.", "不支持稀疏格式的 ARFF，请保存为完整的表格。"
)

# Notes, for the sheet.
ID_COLUMN = Message(
    "The column “{name}” only identifies the rows, and is left out.", "“{name}”列只是样本的标识，不作为特征。"
)
INDEX_COLUMN = Message("The first column only numbers the rows, and is left out.", "第一列只是行号，不作为特征。")
IGNORED = Message(
    "The {names|column|columns} {names} {names|is|are} left out, as asked.", "按要求不使用以下各列：{names}。"
)
EMPTY_COLUMN = Message("The column “{name}” has no values, and is left out.", "“{name}”列没有任何取值，已略去。")
UNLABELLED = Message(
    "{count} {count|row has|rows have} no value for “{name}” and {count|is|are} left out "
    "({count|row|rows} {rows} of the table as given).",
    "有 {count} 行没有“{name}”的值，已略去（原表第 {rows} 行）。",
)
TITLE = Message("“{text}”, above the table, is taken as its title.", "表格上方的“{text}”视为标题，不作为数据。")
REPEATED_HEADER = Message(
    "The header is repeated among the rows; the repeats are left out.", "数据中重复出现的表头已略去。"
)
MERGED = Message("In “{name}”, {others} {others|is|are} read as {value}.", "“{name}”列中的 {others} 按 {value} 处理。")
FIRST_SHEET = Message("Of the workbook's sheets, only “{name}” is read.", "工作簿有多个工作表，只读取了“{name}”。")
