"""Sheets as pygame draws them on the desktop, to the same design as web/page/sheet.css.

A block is laid out on a `Page`; `frame` puts a sheet's pages on a card; `Dialog` takes the input.
"""
