import { unique } from '../../common/collections.js';
import { LEVELS } from '../../rules/levels.js';
import { Card, TableCard } from './card.js';
import type { FindingView, LinkedFinding, RuleExplanation } from './finding-view.js';
import type { FixProps, Links } from './links.js';
import { Place, Prose } from './prose.js';
import { type RowKind, type TableColumn, TableLink } from './table.js';

const FixTitle = ({ children }: FixProps) => (
  <div class="fix">
    <b>Fix:</b> {children}
  </div>
);

function Fix({ finding: { fix, id }, links: { FixButton = FixTitle } }: { finding: LinkedFinding; links: Links }) {
  if (fix === undefined) return null;
  return (
    <FixButton id={id}>
      <Prose text={`${fix}.`} />
    </FixButton>
  );
}

function Where({ finding, links: { toPage, root } }: { finding: LinkedFinding; links: Links }) {
  const { place, url, page, spot } = finding;
  const href = page !== undefined && toPage ? toPage(page, spot) : root && url && root + url;
  return href ? (
    <a href={href}>
      <Place text={place} />
    </a>
  ) : (
    <>
      <Place text={place} /> {toPage && place !== '' && <small>Open this in a text editor.</small>}
    </>
  );
}

const columnsWith = (links: Links): TableColumn<LinkedFinding>[] => [
  { title: 'rule', cell: ({ rule }) => <a href={`#rule-${rule}`}>{rule}</a> },
  {
    title: 'level',
    cell: ({ level }) => <span class={`tag ${level}`}>{level}</span>,
    rank: ({ level }) => LEVELS.length - LEVELS.indexOf(level),
    leads: true,
    width: 'narrow',
  },
  {
    title: 'finding',
    cell: (finding) => (
      <>
        <Prose text={finding.message} /> <Fix finding={finding} links={links} />
      </>
    ),
    width: 'wide',
  },
  { title: 'where', cell: (finding) => <Where finding={finding} links={links} /> },
];

function kindsOf(findings: FindingView[]): RowKind<FindingView>[] {
  const kindsBy = (field: 'level' | 'rule') =>
    unique(findings.map((finding) => finding[field])).map((id) => ({
      id,
      label: id,
      has: (finding: FindingView) => finding[field] === id,
    }));
  return [...kindsBy('level'), ...kindsBy('rule')];
}

export const Findings = ({ findings, links }: { findings: LinkedFinding[]; links: Links }) => (
  <TableCard
    id="findings"
    title="Findings"
    noun="findings"
    whenEmpty="There is none."
    note={
      findings.some(({ fix }) => fix)
        ? '`agent-fence check --fix` applies each fix that it can prove to widen nothing.'
        : undefined
    }
    columns={columnsWith(links)}
    rows={findings}
    kinds={kindsOf(findings)}
  />
);

export const Rules = ({ rules }: { rules: RuleExplanation[] }) =>
  rules.length > 0 && (
    <Card title="What the findings mean">
      {rules.map(({ rule, level, count, html, url }) => (
        <div class="explanation" id={`rule-${rule}`}>
          <h3>
            <span class={`tag ${level}`}>{level}</span> {rule}
          </h3>
          <div dangerouslySetInnerHTML={{ __html: html }} />
          <p class="onward">
            <TableLink table="findings" kind={rule}>
              {count === 1 ? '1 finding' : `${count} findings`}
            </TableLink>{' '}
            {url ? (
              <a href={url}>Examples of {rule}, online</a>
            ) : (
              <span>Examples are in the manual, in docs/rules/{rule}.md.</span>
            )}
          </p>
        </div>
      ))}
    </Card>
  );
