/** A sentence of a report. What it quotes becomes code, and all of it stays text. */
export function Prose({ text }: { text: string }) {
  const pieces = text.split(/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/);
  return (
    <>
      {pieces.map((piece, at) =>
        at % 3 === 0 ? piece : at % 3 === 2 && <code>{pieces[at - 1] === '`' ? piece : piece.slice(1, -1)}</code>,
      )}
    </>
  );
}

export const Place = ({ text }: { text: string }) => (text === '' ? null : <span class="place">{text}</span>);
