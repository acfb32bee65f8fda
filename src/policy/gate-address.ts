// The address of the action, as `uses` takes it.

/** The gate knows its own step by the name of the repository. */
const ADDRESS = /^[\w.-]+\/[\w.-]*agent-fence[\w.-]*(@\w[\w./-]*)?$/i;

export const faultInAddress = (address: string): string | undefined =>
  ADDRESS.test(address)
    ? undefined
    : "Write it as OWNER/agent-fence. The repository's name must contain agent-fence, since the action knows its own step by that.";
