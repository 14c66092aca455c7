//! A canvas that has drawn other things draws just what a new one does.

use macroquad::math::{Vec2, vec2};

use super::{Player, canvas, folder};
use crate::paint::canvas::Canvas;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::world::board::{Cell, Tile};

/// The second is the first at another scale, so everything in it has the same place in points.
const SIZES: [Vec2; 4] = [vec2(800.0, 600.0), vec2(1600.0, 1200.0), vec2(900.0, 600.0), vec2(390.0, 844.0)];

#[track_caller]
fn assert_draws_as_a_new_one(used: &mut Canvas, player: &mut Player, size: Vec2) {
    let mut new = canvas();
    // A window that turns would pause the run between the two pictures.
    player.app.was_upright = None;
    player.draw(&mut new, size);
    player.draw(used, size);
    let (found, expected) = (used.picture(), new.picture());
    assert!(expected.len() > 100 && found == expected, "{:?} at {size}", player.app.view);
}

#[test]
fn across_screens_sizes_and_languages() {
    let (folder, mut used) = (folder(), canvas());
    let mut player = Player::new(folder.path(), "");
    for view in View::ALL {
        for command in [Command::Open(view), SPACE, Command::Language, TOGGLE_STEP, Command::Help, PAUSE] {
            player.send(&[command]).settle().send(&[]);
            // Back at the first size, the next command's picture follows one at the same scale.
            for size in [&SIZES[..], &SIZES[..1]].concat() {
                player.app.hand = if size.x < 400.0 { Hand::Touch } else { Hand::Keys };
                assert_draws_as_a_new_one(&mut used, &mut player, size);
            }
        }
    }
}

#[test]
fn once_its_atlas_has_filled_up() {
    let (folder, mut used) = (folder(), canvas());
    let mut player = Player::new(folder.path(), "");
    player.draw(&mut used, SIZES[0]);
    used.fill_the_atlas();
    assert_draws_as_a_new_one(&mut used, &mut player, SIZES[0]);
}

#[test]
fn when_any_tile_is_put_on_the_board_or_taken_off() {
    let (folder, mut used) = (folder(), canvas());
    let mut player = Player::new(folder.path(), "");
    player.send(&[SPACE]).draw(&mut used, SIZES[0]);
    for cell in [Cell { x: 5, y: 4 }, Cell { x: 6, y: 4 }, Cell { x: 0, y: 0 }] {
        for tile in [Tile::Stone, Tile::Wall, Tile::Apple, Tile::Wall, Tile::Floor] {
            let before = used.picture();
            player.app.play.world_mut().board.set(cell, tile);
            assert_draws_as_a_new_one(&mut used, &mut player, SIZES[0]);
            assert!(used.picture() != before, "{tile:?} at {cell:?} is not drawn");
        }
    }
}
