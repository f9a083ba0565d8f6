//! A class: sets of questions that travel in a link, the codes that pupils hand in, and the table
//! that a teacher reads from those codes. Nothing here needs a server.

mod code;
mod diagram;
mod handin;
mod reach;
mod results;
mod search;
mod set;
mod sheet;
mod site;
mod spelling;
#[cfg(test)]
mod tests;
mod typed;
mod work;

pub use code::CodeFault;
pub use diagram::Diagram;
pub use handin::{HandIn, Prediction, QuestionRecord, Topic};
pub use results::{Class, GuessHistogram, Inbox, Remark};
pub use search::{MOST_BYTES, Unread, text_of};
pub use set::{BuildGoal, Item, OwnTask, Set, SetError, last_table};
pub use site::Site;
pub use spelling::Ask;
pub use typed::{Name, Prompt, TooLong};
pub use work::{TableRecord, Work};
