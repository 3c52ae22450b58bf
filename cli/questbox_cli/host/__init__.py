"""`questbox host`: live tables for guests on other machines.

A `Host` runs one Table for each group, and knows each `Guest` by the token of their invitation. A transport, such as
`ssh`, signs guests in and gives each a Client. Long thinking goes to processes of low priority, in `thinkers`.
"""
