import curves from 'demo:curves';
import { choice, element, show, ticked } from './dom.js';
import { createSession } from './session.js';
import type { Session } from './session.js';
import { follow } from './verdict.js';

const sessions = curves.map(createSession);

/** For a moment no curve is ticked while Firefox restores a tab. */
export const chosenSession = (): Session => sessions[ticked('curves')[0] ?? 0];

/** Gives what `make` made for the chosen curve, so that each curve keeps its own keys. */
export function perCurve<T>(make: (session: Session) => T): () => T {
  const made = new Map<Session, T>();
  return () => {
    const session = chosenSession();
    if (!made.has(session)) made.set(session, make(session));
    return made.get(session)!;
  };
}

export function startCurveChoice(): void {
  const choices = curves.map(({ params: { name, securityBits } }, i) =>
    choice(
      { type: 'radio', name: 'curve', value: name, defaultChecked: i === 0 },
      element('b', '', name),
      element('small', '', `≈ ${securityBits} bits`),
    ),
  );
  show('curves', ...choices);
  follow(['curves'], () => {
    const { curve } = chosenSession();
    show('backend', `${curve.params.name} · ${curve.backend()} module`);
  });
}
