// A game whose step saves in every way, for each browser that runs examples/check.js.

/** Runs in a page. For each storage, it checks a right game and a wrong one. */
export function savingOutcomes() {
  // A frame has the same saves under names of its own, so it sees what a closed tab would leave.
  const outside = document.body.appendChild(document.createElement("iframe")).contentWindow;
  const sorted = (storage) => Object.entries(storage).sort().join(" ");

  function outcome(name, isWrong) {
    const kept = window[name];
    kept.clear();
    Object.assign(kept, { best: 10000, name: "José" });
    const [opened, saved, left] = [new Set(), new Set(), new Set()];
    let copy;
    const newGame = () => {
      copy = window[name];
      opened.add(sorted(copy));
      return { frames: 0, beat: 0, best: kept.getItem("best") };
    };
    const runFrame = (game, _loop, _frameS, { beat }) => {
      Object.assign(game, { beat, frames: game.frames + Number(isWrong) });
      window[name].clear();
      window[name].setItem("best", 130);
      window[name].last = 7;
      kept.setItem("level", 2);
      kept.setItem("gone", 1);
      delete window[name].gone;
      saved.add(JSON.stringify([sorted(copy), copy.length, copy.last, kept.getItem("last"), copy.getItem("gone"), "best" in copy, copy instanceof Storage]));
      left.add(sorted(outside[name]));
    };
    let hasPassed = true;
    try {
      window.assertSameOnEveryMachine(newGame, () => {}, runFrame, 1);
    } catch {
      hasPassed = false;
    }
    copy.setItem("later", 1);
    return [hasPassed, ...opened, ...saved, ...left, sorted(outside[name]), window[name] === kept && kept.length];
  }
  return ["localStorage", "sessionStorage"].flatMap((name) => [outcome(name, false), outcome(name, true)]);
}

export const SAFE_OUTCOMES = [true, false, true, false].map((hasPassed) => [
  hasPassed,
  "best,10000 name,José",
  '["best,130 last,7 level,2",3,"7","7",null,true,true]',
  "best,10000 name,José",
  "best,10000 later,1 name,José",
  3,
]);
