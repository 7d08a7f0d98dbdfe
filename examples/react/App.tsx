import type { PaintCanvas } from 'classroom-arcade';
import { useState } from 'react';
import { easy, hard } from '../lessons.js';
import { useProperty } from './use-property.js';

export function App() {
  const [lesson, setLesson] = useState(easy);
  const [isInside, setIsInside] = useState<boolean>();
  const [phase, setPhase] = useState('ready');
  const [strokeCount, setStrokeCount] = useState(0);
  const [answer, setAnswer] = useState('');
  const [turn, setTurn] = useState<number>();
  const [tool, setTool] = useState('');

  return (
    <>
      <h1>Classroom Arcade in React</h1>
      <label>
        <input
          type="checkbox"
          onChange={(event) => setLesson(event.target.checked ? hard : easy)}
        />
        Harder
      </label>

      <h2>Point in rectangle</h2>
      <point-in-rectangle
        max-points={lesson.maxPoints}
        onpoint-in-rectangle-place={(event) => setIsInside(event.detail.inside)}
      />
      <output>
        Last point: {isInside === undefined ? 'none' : isInside ? 'inside' : 'outside'}
      </output>

      <h2>Car click game</h2>
      <car-click-game
        seed={7}
        time-limit={lesson.timeLimit}
        oncar-click-game-phase-change={(event) => setPhase(event.detail.phase)}
      />
      <output>Round: {phase}</output>

      <h2>Paint</h2>
      <paint-canvas
        colors={lesson.colors}
        ref={useProperty('strokes', lesson.strokes)}
        onpaint-canvas-change={(event) =>
          setStrokeCount((event.target as PaintCanvas).strokes.length)
        }
      />
      <output>Strokes after your last change: {strokeCount}</output>

      <h2>Trux Falsy</h2>
      <trux-falsy
        target={lesson.target}
        ref={useProperty('expression', lesson.expression)}
        ontrux-falsy-solve={(event) => setAnswer(event.detail.expression)}
      />
      <output>Solved with: {answer}</output>

      <h2>SimpleCity in one tag</h2>
      <simplecity-game
        allow={lesson.allow}
        ref={useProperty('city', lesson.city)}
        onsimplecity-change={(event) => setTurn(event.detail.city?.turn)}
      />
      <output>Turn reached: {turn}</output>

      <h2>SimpleCity in three tags, where time stands still</h2>
      <simplecity-menu game="town" />
      <simplecity-map
        game="town"
        size={lesson.size}
        ref={useProperty('overlay', lesson.overlay)}
        onsimplecity-next-turn={(event) => event.preventDefault()}
      />
      <simplecity-side-menu
        game="town"
        pinned={lesson.pinned}
        ref={useProperty('tool', lesson.tool)}
        onsimplecity-select-tool={(event) => setTool(event.detail.tool)}
      />
      <output>Tool chosen: {tool}</output>
    </>
  );
}
