"""The processes that run jobs: a command's children, the workers, and who holds which job."""
