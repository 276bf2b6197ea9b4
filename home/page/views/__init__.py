"""Each module shows one page, and takes its forms."""
