"""The items of the questions other than "solve it". Each module is named after its task, and offers `items(found)`."""
