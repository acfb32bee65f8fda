import { render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AgentPage } from './agent-page.js';
import { OverviewPage } from './overview-page.js';
import './tables.js';

/** Plain words name a part of the overview. An agent's page has a path or a vendor in its name. */
const pageIn = (hash: string) => (/^#[a-z\d-]*$/.test(hash) ? '' : hash);

function Page() {
  const [hash, setHash] = useState(pageIn(location.hash));
  const isUnsaved = useRef(false);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    onbeforeunload = (event) => {
      if (isUnsaved.current) event.preventDefault();
    };
    onhashchange = () => {
      if (pageIn(location.hash) === hash) return;
      if (isUnsaved.current && !confirm('Leave, and lose the edits that are not saved?')) {
        location.assign(hash || '#');
        return;
      }
      isUnsaved.current = false;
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
        {path ? (
          <AgentPage key={path} path={path} spot={asked.get('at')} onUnsaved={(is) => (isUnsaved.current = is)} />
        ) : (
          <OverviewPage />
        )}
      </main>
    </>
  );
}

render(<Page />, document.body);
