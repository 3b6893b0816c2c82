// Copy one of the guide's samples. The button stands just after it.
import { say } from "./elements.js";
import { copy } from "./storage/send.js";

for (const button of document.querySelectorAll("[data-copy-sample]")) {
  button.addEventListener("click", () => {
    const sample = button.parentElement?.previousElementSibling;
    if (!sample) return;
    copy(sample.textContent.trim() + "\n", "Sample copied", () => {
      getSelection()?.selectAllChildren(sample);
      say("The sample is selected. Now copy it.");
    });
  });
}
