// Keeps a key or a click from reaching something that the user did not aim at.

// A browser has one history of typing for all fields, so undo in one could take back the text of another.
addEventListener('beforeinput', (event) => {
  if (event.inputType.startsWith('history') && event.target !== document.activeElement) event.preventDefault();
});

// The first click of a double click may close a dialog or remove a row, which puts something else under the second.
let lastClicked: Element | null = null;
addEventListener(
  'click',
  (event) => {
    const control = (event.target as Element).closest('button, a, label, summary');
    if (event.detail <= 1) lastClicked = control;
    else if (control !== lastClicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
