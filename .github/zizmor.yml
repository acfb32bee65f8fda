rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions may follow their major tag.
        actions/*: ref-pin
