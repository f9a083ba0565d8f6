//! The speaker on a real ALSA device: its file plugin, which writes into a named pipe.
//! ALSA's settings come from the environment, so the speaker plays in a process of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::{Mixer, speaker};

const IS_CHILD: &str = "NIMATRON_TEST_SPEAKER";

/// Ends when its standard input closes.
fn humming_process(settings: &Path) -> Child {
    let test =
        "gui::views::sound::tests::sound_comes_and_goes_with_its_device_in_one_line_each_time";
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test, "--nocapture"]);
    command.env(IS_CHILD, "1").env("ALSA_CONFIG_PATH", settings);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Hundredths of a second of processor time.
fn ticks(process: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/stat", process.id())).unwrap();
    let fields = status.rsplit(") ").next().unwrap().split(' ');
    fields
        .skip(11)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap())
        .sum()
}

/// The stream starts before our source is attached to it, and this device has no clock. So it can
/// write any amount of silence first.
fn wait_for_our_source(cable: &mut File) {
    let (began, mut heard) = (Instant::now(), [0; 1024]);
    while heard.iter().all(|&byte| byte == 0) {
        assert!(
            began.elapsed() < Duration::from_secs(60),
            "only silence came"
        );
        cable.read_exact(&mut heard).unwrap();
    }
}

#[test]
fn sound_comes_and_goes_with_its_device_in_one_line_each_time() {
    if std::env::var_os(IS_CHILD).is_some() {
        let mixer = Mixer::default();
        mixer.volume.store(100, Relaxed);
        mixer.humming.store(true, Relaxed);
        speaker::start(mixer);
        return drop(std::io::stdin().read_line(&mut String::new()));
    }
    let folder = tempfile::tempdir().unwrap();
    let [settings, socket] = ["asound.conf", "socket"].map(|name| folder.path().join(name));
    let pipe = socket.join("pipe");
    let device = format!(
        "pcm.default {{ type file; file {pipe:?}; format raw; slave.pcm {{ type null }} }}"
    );
    let unplug = || fs::write(&settings, "pcm.default { type hw; card NoSuchCard }").unwrap();
    fs::create_dir(&socket).unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );

    unplug();
    let mut process = humming_process(&settings);
    let mut log = BufReader::new(process.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(log.next().unwrap().starts_with("note: no sound device"));
    for _ in 0..2 {
        // A new file, which ALSA notices even within the same second.
        let plugged = folder.path().join("plugged");
        fs::write(&plugged, &device).unwrap();
        fs::rename(&plugged, &settings).unwrap();
        let (mut cable, mut heard) = (File::open(&pipe).unwrap(), vec![0; 100_000]);
        wait_for_our_source(&mut cable);
        cable.read_exact(&mut heard).unwrap();
        assert!(heard.iter().filter(|&&byte| byte != 0).count() > 10_000);

        unplug();
        drop(cable);
        let before = ticks(&process);
        std::thread::sleep(Duration::from_secs(2));
        assert!(ticks(&process) - before < 40, "the dead stream spins");
        assert!(log.any(|line| line.starts_with("note: no sound device")));
    }
    drop(process.stdin.take());
    assert_eq!(log.collect::<Vec<_>>(), [""; 0]);
    assert!(process.wait().unwrap().success());
}
