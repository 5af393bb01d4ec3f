from svmexam.cli import main

main()
