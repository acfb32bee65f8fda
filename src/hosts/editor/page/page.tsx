import { render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AgentPage } from './agent-page.js';
import { useDisk } from './disk.js';
import { branchWords } from './edit-words.js';
import './input-guards.js';
import { Notice } from './notice.js';
import { OverviewPage } from './overview-page.js';
import { mayLeave } from './storing.js';
import './tables.js';

/** Plain words name a part of the overview. An agent's page has a path or a vendor in its name. */
const pageIn = (hash: string) => (/^#[a-z\d-]*$/.test(hash) ? '' : hash);

function BranchNotice({ branch }: { branch: string }) {
  const [known, setKnown] = useState(branch);
  if (branch === known) return null;
  return (
    <Notice
      level="warning"
      text={`The branch has changed from ${branchWords(known)} to ${branchWords(branch)}. This page shows its files now, and saves to them.`}
    >
      <button onClick={() => setKnown(branch)}>OK</button>
    </Notice>
  );
}

function Screen({ path, spot }: { path: string | null; spot: string | null }) {
  const { disk, error } = useDisk();
  return (
    <>
      <div class="in-view">
        {error !== undefined && <Notice level="error" text={`This page may be out of date. ${error}`} />}
        {disk && <BranchNotice branch={disk.branch} />}
      </div>
      {disk && (path ? <AgentPage path={path} spot={spot} disk={disk} /> : <OverviewPage disk={disk} />)}
    </>
  );
}

function Page() {
  const [hash, setHash] = useState(pageIn(location.hash));
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    onhashchange = () => {
      if (pageIn(location.hash) === hash) return;
      if (!mayLeave()) {
        location.assign(hash || '#');
        return;
      }
      setHash(pageIn(location.hash));
      main.current?.focus();
      scrollTo(0, 0);
    };
  }, [hash]);

  const asked = new URLSearchParams(`path=${hash.slice(1)}`);
  const path = asked.get('path');
  return (
    <>
      <header>
        <b>agent-fence</b>
        <nav>
          <a href="#" aria-current={path ? undefined : 'page'}>
            Overview
          </a>
        </nav>
      </header>
      <main ref={main} tabindex={-1}>
        <Screen key={path} path={path} spot={asked.get('at')} />
      </main>
    </>
  );
}

render(<Page />, document.body);
