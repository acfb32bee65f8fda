# Who approves, what may pass, and what your coding agents must never do.
# Every key is optional. A pull request that weakens this file needs approval.
# The keys are explained in docs/policy.md of the manual. `agent-fence --help` says where that is.
version: 1
