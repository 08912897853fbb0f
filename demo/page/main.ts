import curves from 'demo:curves';
import { startAggregatePanel } from './aggregate-panel.js';
import { startCredentialPanel } from './credential-panel.js';
import { startCurveChoice } from './curve-choice.js';
import { byId, show } from './dom.js';
import { startPastePanel } from './paste-panel.js';
import { startRacePanel } from './race-panel.js';
import { startSignPanel } from './sign-panel.js';
import { startThresholdPanel } from './threshold-panel.js';

// What is thrown is a failure of the browser, and pairkit's message says what to do about it.
addEventListener('error', ({ error, message }) => {
  byId('failure').hidden = false;
  show('failure', error?.message ?? message);
});

// One click selects a whole value, including what the ellipsis hides.
for (const field of document.querySelectorAll<HTMLInputElement>('input[readonly]')) {
  field.onclick = () => field.select();
}

startCurveChoice();
const checkPasted = startPastePanel(curves);
startSignPanel(checkPasted);
startAggregatePanel();
startThresholdPanel();
startCredentialPanel();
startRacePanel();
