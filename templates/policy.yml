# What this repository asks of its coding agents. Every key is optional, and weakening one needs approval.
# https://github.com/agent-fence/agent-fence/blob/main/docs/policy.md
version: 1
