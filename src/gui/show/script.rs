//! Writes the script for a turn.

use std::sync::Arc;

use super::{Act, Beat, Cue, Depth, Reasoner, Run};
use crate::player::Stage;
use crate::rules::Position;
use crate::text::Text;

/// The quantum machine's turn, from the first gate to the lamps.
pub fn explain(run: &Arc<Run>, depth: Depth, text: &Text) -> Vec<Cue> {
    let lesson = depth == Depth::Lesson;
    let mut beats = Vec::from_iter(lesson.then_some(Beat::Ready));
    beats.extend((lesson && !run.is_unaided()).then_some(Beat::Wires));
    let whole = run.is_complete();
    let blocks = run.plan().blocks();
    for (index, block) in blocks.iter().enumerate() {
        beats.extend((lesson && block.stage == Stage::Add).then_some(Beat::Fourier));
        // With Mark or Amplify left out, a second round would only repeat the first.
        if let (Some(Beat::Stage { stage, gates, .. }), false) = (beats.last_mut(), whole)
            && *stage == block.stage
        {
            gates.end = block.gates.end;
            continue;
        }
        let round = blocks[..=index]
            .iter()
            .filter(|earlier| earlier.stage == block.stage)
            .count();
        beats.push(Beat::Stage {
            stage: block.stage,
            gates: block.gates.clone(),
            round,
        });
    }
    if lesson && run.is_unaided() && !run.targets().is_empty() && whole {
        beats.push(Beat::Overshoot);
    } else if lesson && run.has(Stage::Add) && run.has(Stage::Spread) {
        beats.push(Beat::Joined);
    }

    let shots = run.shots();
    let mut shown = 0;
    // With one certain outcome there is nothing to collapse.
    if let (Some(&first), true) = (shots.first(), run.has(Stage::Spread)) {
        beats.push(Beat::Collapse {
            outcome: first,
            shot: Some(0),
        });
        shown = 1;
        if let (Some(&second), true) = (shots.get(1), lesson) {
            beats.push(Beat::Again { outcome: first });
            beats.push(Beat::Prepare { outcome: first });
            beats.push(Beat::Collapse {
                outcome: second,
                shot: Some(1),
            });
            shown = 2;
        }
    }
    beats.extend([Beat::Pile(shown..shots.len()), Beat::Deliver]);
    beats
        .into_iter()
        .map(|beat| Cue::new(Act::Quantum(run.clone(), beat), depth, text))
        .collect()
}

/// The classical method, one step at a time.
pub fn reason(position: &Position, by: Reasoner, text: &Text) -> Vec<Cue> {
    (0..3)
        .map(|step| {
            Cue::new(
                Act::Classical {
                    position: position.clone(),
                    step,
                    by,
                },
                Depth::Lesson,
                text,
            )
        })
        .collect()
}
