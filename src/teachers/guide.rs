//! The first page: the two lessons, the homework and the quiz, and how to set work of one's own.

use super::html::{Writer, escape, row};
use super::plan::{
    DESK, FREE_PLAY, HOMEWORK, LESSONS, LISTEN, Lesson, QUIZ, Screen, Step, TILE_RULES,
};

impl Writer<'_> {
    pub fn guide(&self) -> String {
        let item = |key| self.element("li", key);
        let own = [
            "teach-own-set",
            "teach-own-task",
            "teach-own-code",
            "teach-own-read",
        ];
        let listen = LISTEN.map(|(key, screen)| {
            let [said, show] = ["said", "show"].map(|part| self.line(&format!("{key}-{part}")));
            row("td", [said, show, self.screen(screen)])
        });
        let headings = ["teach-head-said", "teach-head-show", "teach-head-open"];
        [
            self.element("h1", "teach-title"),
            self.element("p", "teach-intro"),
            self.element("p", "teach-needs"),
            self.element("h2", "teach-start"),
            self.element("p", "teach-start-about"),
            self.rules(TILE_RULES),
            self.element("p", "teach-words"),
            self.lesson(&LESSONS[0]),
            self.work("teach-homework", &HOMEWORK),
            self.lesson(&LESSONS[1]),
            self.work("teach-quiz", &QUIZ),
            self.element("h2", "teach-listen"),
            self.table("listen", &headings, &listen.concat()),
            self.element("h2", "teach-own"),
            format!("<ol>\n{}</ol>\n", own.map(item).concat()),
            self.buttons(&[DESK, FREE_PLAY]),
            self.element("p", "teach-cheating"),
            self.element("p", "teach-credit"),
        ]
        .concat()
    }

    fn screens(&self, screens: &[Screen]) -> String {
        Vec::from_iter(screens.iter().map(|&screen| self.screen(screen))).join("\n")
    }

    fn buttons(&self, screens: &[Screen]) -> String {
        format!("<p class=\"buttons\">{}</p>\n", self.screens(screens))
    }

    fn work(&self, key: &str, screens: &[Screen]) -> String {
        let about = self.element("p", &format!("{key}-about"));
        self.element("h2", key) + &about + &self.buttons(screens)
    }

    fn lesson(&self, lesson: &Lesson) -> String {
        let mut minute = 0;
        let step = |step: &Step| {
            let [does, asks, answer] =
                ["do", "ask", "answer"].map(|part| self.line(&format!("{}-{part}", step.key)));
            let asks = format!("<b>{asks}</b><br>{answer}");
            let topics =
                (step.topics.iter()).map(|topic| self.text.get(&format!("teach-topic-{topic}")));
            minute += step.minutes;
            let minutes = format!("{}–{minute}", minute - step.minutes);
            let (screens, topics) = (self.screens(step.screens), self.text.list(topics));
            row("td", [minutes, does, asks, screens, escape(&topics)])
        };
        let rows = String::from_iter(lesson.steps.iter().map(step));
        let headings = [
            "teach-head-minutes",
            "teach-head-do",
            "teach-head-ask",
            "teach-head-open",
            "teach-head-topics",
        ];
        [
            "<section>\n".to_owned(),
            self.element("h2", &format!("{}-title", lesson.key)),
            self.element("p", &format!("{}-aim", lesson.key)),
            self.element("p", "teach-lesson-set"),
            self.buttons(&lesson.set),
            self.table("lesson", &headings, &rows),
            "</section>\n".to_owned(),
        ]
        .concat()
    }
}
