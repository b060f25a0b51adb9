//! Telling and asking whoever started the program, who may have no terminal.

use std::io::{self, BufRead, IsTerminal, Write};

/// Call first. On Windows the program has no console of its own, so that a double click opens none, and this has it write
/// to that of the terminal that started it.
pub(crate) fn attach() {
    #[cfg(windows)]
    windows::attach();
}

/// Says why the program is ending.
pub(crate) fn complain(message: &str) {
    #[cfg(windows)]
    if windows::is_unheard() {
        windows::dialog(message, false);
    }
    _ = writeln!(io::stderr(), "sightline: {message}");
}

/// Whether the answer is yes. `None` for a script, which is not asked.
pub(crate) fn ask(question: &str) -> Option<bool> {
    let at_a_terminal = io::stdin().is_terminal() && io::stderr().is_terminal();
    // A prompt there does not wait for a program with windows, and would take the answer for itself.
    #[cfg(windows)]
    if at_a_terminal || windows::is_unheard() {
        return Some(windows::dialog(question, true));
    }
    at_a_terminal.then(|| {
        eprint!("sightline: {question} [Y/n] ");
        agrees(io::stdin().lock())
    })
}

/// Whether the next line is a yes. An empty one is; the end of the input is not.
fn agrees(input: impl BufRead) -> bool {
    matches!(input.lines().next(), Some(Ok(line)) if matches!(&*line.trim().to_lowercase(), "" | "y" | "yes"))
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "two calls of the system's, which the standard library does not make")]
mod windows {
    use std::os::windows::io::AsRawHandle;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: usize, text: *const u16, title: *const u16, style: u32) -> i32;
    }

    pub(super) fn attach() {
        const PARENT: u32 = u32::MAX;
        AttachConsole(PARENT);
    }

    /// Whether there is neither a console nor a file to write to.
    pub(super) fn is_unheard() -> bool {
        std::io::stderr().as_raw_handle().is_null()
    }

    /// Waits for a button, and says whether it was Yes.
    pub(super) fn dialog(text: &str, is_question: bool) -> bool {
        const YES: i32 = 6;
        const QUESTION_WITH_YES_AND_NO: u32 = 0x24;
        const ERROR_WITH_OK: u32 = 0x10;
        let (initial, rest) = text.split_at(text.ceil_char_boundary(1));
        let text = initial.to_uppercase() + rest;
        let [text, title] = [&text, "Sightline"].map(|words| Vec::from_iter(words.encode_utf16().chain([0])));
        let style = if is_question { QUESTION_WITH_YES_AND_NO } else { ERROR_WITH_OK };
        // SAFETY: both strings end with a zero, and outlive the call.
        unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), style) == YES }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_yes_or_a_bare_return_agrees() {
        assert!(["\n", "y\n", " YES\r\n"].iter().all(|answer| agrees(answer.as_bytes())));
        assert!(!["", "n\n", "yikes\n"].iter().any(|answer| agrees(answer.as_bytes())));
    }
}
