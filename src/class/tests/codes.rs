//! A code survives whatever carries it, and damage never passes for an answer.

use std::io::{Cursor, Write};

use rand::RngExt;

use super::code::{GROUP, sealed, symbol};
use super::*;
use crate::lab::TASKS;
use crate::quantum::generator;
use crate::text::Text;

const EVERY_KIND: &str = "3,table31,ask_3_is101_h1-cx13-s2-look3-mark7-amplify,build_50-50_h";

fn zoe() -> HandIn {
    let table = QuestionRecord {
        hints: 2,
        tries: 5,
        ..QuestionRecord::default()
    };
    handin(
        "Zoë 李",
        EVERY_KIND,
        [guessed(&[0, 550]), table, guessed(&[1000]), guessed(&[])],
    )
}

/// The sample was written by another program, from the widths of the fields.
#[test]
fn the_first_version_is_written_and_read_as_its_sample_spells_it() {
    let sample = include_str!("../../../tests/samples/class/code.txt");
    assert_eq!(zoe().code(), sample.trim());
    assert_eq!(pupils(sample), [zoe()]);
}

#[test]
fn the_largest_set_and_every_question_of_every_task_fit() {
    let longest = format!("ask_3_agree_{}", ["amplify"; 24].join("-"));
    let largest = handin(
        &"🙂".repeat(40),
        &vec![longest; 28].join(","),
        vec![guessed(&[1]); 28],
    );
    let records = TASKS.iter().map(|task| {
        let mut record = guessed(&vec![250; task.questions().len()]);
        (record.predictions.iter_mut().zip(task.questions()))
            .for_each(|(it, question)| it.question = question);
        record
    });
    for each in [largest, handin("7", &format!("1-{}", TASKS.len()), records)] {
        assert_eq!(pupils(&each.code()), [each]);
    }
}

#[test]
fn a_code_survives_mail_chat_and_spreadsheets() {
    let code = zoe().code();
    let (first, second) = code.split_at(43);
    let broken = |between: &str| format!("{first}{between}{second}");
    for carried in [
        format!("Dear Ms Abel,\r\nmy code is {code}. See nim1-results and NIM 1.\r\nZoe"),
        format!("12;\"Zoe\";\"{code}\";done"),
        format!("code:{code}and more"),
        format!("*{}*", code.to_lowercase()),
        code.replace('-', "–"),
        code.replace('-', " "),
        code.replace('-', ""),
        code.replace('0', "O"),
        code.replace('-', "-\u{200B}"),
        broken("\n"),
        broken("\r\n> > "),
        broken("=\r\n"),
        broken("<wbr>"),
        broken("</p>&nbsp;<p class=\"x\">"),
        broken("\\r\\n"),
    ] {
        assert_eq!(pupils(&carried), [zoe()], "{carried}");
        assert_eq!(inbox(&carried).unread(), [], "{carried}");
    }
}

#[test]
fn every_changed_swapped_or_missing_symbol_is_caught_and_spares_the_next_code() {
    let (code, other) = (zoe().code(), handin("Bo", "1", [guessed(&[])]));
    let places = (11..code.len()).filter(|&at| &code[at..=at] != "-");
    for at in places {
        let edited = |with: &str| format!("{}{with}{}", &code[..at], &code[at + 1..]);
        let mut swapped = code.clone().into_bytes();
        swapped.swap(at, 10 + (at + 1) % (code.len() - 10));
        let changed = edited(if &code[at..=at] == "7" { "8" } else { "7" });
        let swapped = String::from_utf8(swapped).unwrap();
        let is_same = |it: &String| it.replace('-', "") == code.replace('-', "");
        for damaged in [changed, edited(""), code[..at].to_owned(), swapped]
            .iter()
            .filter(|it| !is_same(it))
        {
            let text = format!("\n{damaged}\n{}", other.code());
            assert_eq!(pupils(&text), std::slice::from_ref(&other), "{damaged}");
            let inbox = inbox(&text);
            let faults = Vec::from_iter(inbox.unread().iter().map(|it| (it.fault, it.line)));
            assert_eq!(faults, [(CodeFault::Damaged, 2)], "{damaged}");
        }
    }
}

#[test]
fn a_bad_code_is_named_as_far_as_it_can_be() {
    let code = zoe().code();
    let inbox = inbox(&format!("{}\n{}", &code[..60], code.replacen('1', "2", 1)));
    let [cut, newer] = inbox.unread() else {
        panic!("{:?}", inbox.unread());
    };
    assert_eq!(
        (cut.name.as_ref(), &*cut.beginning),
        (Some(&zoe().name), &code[..16])
    );
    assert_eq!(newer.fault, CodeFault::Newer);
}

#[test]
fn files_give_their_codes_whatever_their_encoding_or_wrapping() {
    let line = format!("Zoë;{}", zoe().code());
    let marked = format!("\u{FEFF}{line}");
    let windows = encoding_rs::WINDOWS_1252.encode(&line).0.into_owned();
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let archive = |content: &[u8]| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive
            .start_file(
                "xl/sharedStrings.xml",
                zip::write::SimpleFileOptions::default(),
            )
            .unwrap();
        archive.write_all(content).unwrap();
        archive.finish().unwrap().into_inner()
    };
    let workbook = archive(format!("<si><t>{line}</t></si>").as_bytes());
    assert!(text_of(&workbook[..workbook.len() / 2]).is_err());
    let uploads = archive(&workbook);
    for bytes in [marked.into_bytes(), windows, wide, workbook, uploads] {
        assert_eq!(pupils(&text_of(&bytes).unwrap()), [zoe()]);
    }
    let too_much = vec![b' '; MOST_BYTES + 1];
    for bytes in [archive(&too_much), too_much] {
        assert!(text_of(&bytes).unwrap_err().to_string().contains("16 MB"));
    }
}

#[test]
fn a_forged_code_with_a_right_checksum_is_read_or_named() {
    let (mut random, text) = (generator(Some(27)), Text::new(Some("en"), None));
    let code = zoe().code();
    let all = Vec::from_iter(code["NIM1".len()..].chars().filter_map(symbol));
    let mut readable = 0;
    for _ in 0..2000 {
        let mut body = all[..all.len() - GROUP].to_vec();
        for _ in 0..3 {
            // The first two symbols give the length.
            let place = random.random_range(2..body.len());
            body[place] = random.random_range(0..32);
        }
        let inbox = inbox(&sealed(body));
        assert_eq!(inbox.classes().len() + inbox.unread().len(), 1);
        for class in inbox.classes() {
            readable += 1;
            let rows = text.class_rows(class, class.pupils(), 0..class.topics().len());
            assert_eq!(class.csv().lines().count(), rows[0].len() - 1);
            for histogram in class.histograms() {
                let track = histogram.track.iter().map(|it| text.track_words(it));
                assert!(
                    !text
                        .list(track.chain([text.histogram_question(&histogram)]))
                        .is_empty()
                );
            }
        }
    }
    assert!(readable > 100, "{readable}");
}
