# What this repository asks of its coding agents. Every key is optional, and weakening one needs approval.
# The keys are explained in docs/policy.md of the manual. `agent-fence --help` says where that is.
version: 1
