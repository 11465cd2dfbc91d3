"""One module for each earlier format, which reads such a file's bytes into today's tables.

None of them writes. The store replaces the file whole, as it does after any trouble, so a power cut
or a full disk leaves either the old file or the new one.
"""
