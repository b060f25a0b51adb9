//! What the menus say of each game.

use sightline_kit::Listing;

/// In the order of [`ModeName`](crate::ModeName).
pub static MODES: [Listing; 5] = [STAKEOUT, WINDUP, DOLLHOUSE, VAMPIRE, AGENT];

const STAKEOUT: Listing = Listing {
    name: "stakeout",
    title: "Stakeout",
    blurb: "One of the neighbours is a spy. You have a window, a camera, a telephone and a few days.",
    levels: &[
        [
            "tutorial",
            "First Night",
            "Start here. Your handler shows you the ropes, on a spy who is new to it too.\n\nAbout five minutes.",
        ],
        [
            "nightingale",
            "1. The Nightingale",
            "Someone across the road is on the air every night.\n\nAbout a quarter of an hour.",
        ],
        [
            "ash",
            "2. Paper and Ash",
            "The Nightingale's supplier is tidying up, and looking out for you.\n\nAbout 25 minutes.",
        ],
        ["conductor", "3. The Conductor", "The head of the ring has one helper left. Name both.\n\nAbout 35 minutes."],
        ["endless", "A new case", "Drawn from the seed, and proved fair before you begin.\n\nAbout 25 minutes."],
        ["street", "Just watch", "The street, with no case and no end."],
    ],
    controls: "{look}: look   ·   {walk}: walk

{grab}: pick up, put down, work a switch; the shutter
{use}, held: look through or read what you hold
{zoom}: zoom
{journal}, held: the notebook
{throw}: throw, or the flash
{crouch}: crouch",
    headset: Some(
        "Grip: take or work what your hand is on, or what you look at. Let go to drop it.

Bring a thing to your eyes to look through it, or to read it.

Trigger, with the camera at your eye: tap to shoot, hold to zoom. Lower down, it works the flash.

Trigger, looking at the fax machine: send what you hold.

The armchair skips ahead. The telephone gives hints.",
    ),
    seeded: true,
};

const WINDUP: Listing = Listing {
    name: "windup",
    title: "Windup",
    blurb: "You are a tin rabbit, and your spring is running down. Something in the bedroom burns living toys. Get out.",
    levels: &[["bedroom", "The Bedroom", "From under the bed to the open window. It teaches itself as you go."]],
    controls: "{look}: look   ·   {walk}: walk, push, climb

{crouch}, held: play dead
{use}, held: wind your spring
{jump}: jump   ·   {run}, held: run
{grab}: work a toy
{retry}: back to the last star",
    headset: None,
    seeded: false,
};

const DOLLHOUSE: Listing = Listing {
    name: "dollhouse",
    title: "Dollhouse",
    blurb: "A toy soldier walks the rooms at night. Help the other dolls, or give them up to him, and find the way out.",
    levels: &[["lights-out", "Lights Out", "Three floors, four friends and one front door. Listen for his boots."]],
    controls: "{look}: look   ·   {walk}: walk   ·   {run}: sprint

{grab}: doors, hiding places, talking
{crouch}, held: creep
{use}, held, with left or right: peek
{throw}: use a tool   ·   {zoom}: the next one
{journal}: the journal
{retry}: back to the last checkpoint",
    headset: None,
    seeded: true,
};

const VAMPIRE: Listing = Listing {
    name: "vampire",
    title: "Vampire",
    blurb: "Light burns. Put out the five holy lights of the abbey, while its paladin listens for you.",
    levels: &[["abbey", "The Abbey", "From the crypt to the top of the bell tower. Keep to the shadows."]],
    controls: "{look}: look   ·   {walk}: walk   ·   {run}: sprint

{use}: put out the light that you look at
{grab}: doors, levers, stones, coffins
{crouch}, held: creep
{throw}: throw a stone
{journal}: the map
{retry}: back to the last safe room",
    headset: None,
    seeded: true,
};

const AGENT: Listing = Listing {
    name: "agent",
    title: "Agent",
    blurb: "The Ministry has six secrets, a great many guards and no imagination. Steal the secrets and leave.",
    levels: &[
        [
            "lobby",
            "1. Reception",
            "Guards see what is in their cones, and nothing else. Not even a hat in a pot plant.",
        ],
        ["typing-pool", "2. The Typing Pool", "Some floors are louder than others. Someone has been unpacking."],
        ["archive", "3. The Archive", "Everything is under lock and key, and the keys are under guard."],
        ["canteen", "4. The Canteen", "These guards never leave their posts, unless they hear a duck."],
        ["computer-room", "5. Computing", "Cameras hear nothing and never blink, and they tell."],
        ["launch-pad", "6. The Last Secret", "It is night. Somebody ought to turn the lights off."],
    ],
    controls: "{walk}: walk   ·   {crouch}: sneak   ·   {run}: run

{jump}, or {grab}: hide, come out, throw a switch
{use}: knock on a wall
{throw}: throw a duck
{look}: look ahead
{retry}: try again",
    headset: None,
    seeded: false,
};
