"""Steps, tables, trees and figures as plain data, in no language and no format yet."""
