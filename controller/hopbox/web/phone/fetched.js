// What the box keeps beside the scene, such as past games.

import { useEffect, useRef, useState } from "../shared/ui.js";
import { requestJson } from "./access.js";

/** The JSON at `path`, or null at first. Fetched again after each change, one at a time. */
export function useFetched(agent, path) {
  const [answer, setAnswer] = useState(null);
  const queue = useRef(Promise.resolve());
  const { version, language } = agent.scene;
  useEffect(() => {
    if (!agent.linked) return;
    let wanted = true;
    const load = () => wanted && agent.attempt(async () => setAnswer(await requestJson(path)));
    queue.current = queue.current.then(load);
    return () => (wanted = false);
  }, [version.boot, version.revision, language, agent.linked]);
  return answer;
}
