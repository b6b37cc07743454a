"""The campaign file.

A query or an operation is a plain function whose first argument is a `Db`. `Campaign.read` runs a query;
`Campaign.run` runs an operation as one transaction and one undo step. Only frozen values go in or out.
"""
