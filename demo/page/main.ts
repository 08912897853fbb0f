import curves from 'demo:curves';
import type { Curve } from 'pairkit';
import { startAggregatePanel } from './aggregate-panel.js';
import { byId, choice, element, show } from './dom.js';
import { startPastePanel } from './paste-panel.js';
import { startRacePanel } from './race-panel.js';
import { createSession } from './session.js';
import { startSignPanel } from './sign-panel.js';
import { startThresholdPanel } from './threshold-panel.js';

function useCurve(curve: Curve): void {
  show('backend', `${curve.params.name} · ${curve.backend()} module`);
  const session = createSession(curve);
  startSignPanel(session);
  startAggregatePanel(session);
  startThresholdPanel(session);
}

function curveChoice(curve: Curve, index: number): HTMLElement {
  return choice(
    { type: 'radio', name: 'curve', checked: index === 0, onchange: () => useCurve(curve) },
    element('b', '', curve.params.name),
    element('small', '', `≈ ${curve.params.securityBits} bits`),
  );
}

// What is thrown is a failure of the browser, and pairkit's message says what to do about it.
addEventListener('error', ({ error, message }) => {
  byId('failure').hidden = false;
  show('failure', error?.message ?? message);
});

show('curves', ...curves.map(curveChoice));
startRacePanel();
useCurve(curves[0]);
startPastePanel(curves);
