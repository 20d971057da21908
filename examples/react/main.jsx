import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "./retrace-figure.js";

/** A prop that is left out is removed from the figure. */
const SCENES = {
  "A dead end": { n: 4, step: 8 },
  "From the start": { n: 4 },
  "Six queens, solved": { n: 6, step: "solution:1" },
  "No figure": null,
};

function Lesson() {
  const [scene, setScene] = useState(SCENES["A dead end"]);
  const [step, setStep] = useState(0);
  return (
    <>
      <h1>Queens</h1>
      <p>
        {Object.entries(SCENES).map(([name, props]) => (
          <button key={name} type="button" onClick={() => setScene(props)}>
            {name}
          </button>
        ))}
      </p>
      {scene && (
        <>
          <retrace-figure puzzle="queens" {...scene} onretrace-step={({ detail }) => setStep(detail.step)} />
          <p>You are at step {step}.</p>
        </>
      )}
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
