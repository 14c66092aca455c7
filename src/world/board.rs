//! The grid, and what lies on each cell.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub fn is_turn_from(self, other: Self) -> bool {
        (self.offset().0 == 0) != (other.offset().0 == 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn toward(self, direction: Direction, cells: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x + dx * cells, y: self.y + dy * cells }
    }

    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Apple,
    Berry,
    /// A stone on its way: harmless, and bullets pass over it.
    Warning,
    Stone,
}

impl Tile {
    pub fn is_food(self) -> bool {
        match self {
            Self::Apple | Self::Berry => true,
            Self::Floor | Self::Wall | Self::Warning | Self::Stone => false,
        }
    }

    /// Whether it blocks the way now, or soon will.
    pub fn is_in_the_way(self) -> bool {
        match self {
            Self::Wall | Self::Warning | Self::Stone => true,
            Self::Floor | Self::Apple | Self::Berry => false,
        }
    }
}

/// One value a cell. Reading outside it gives `outside`, so callers need no bounds check.
#[derive(Clone, Debug)]
pub struct Grid<T> {
    pub columns: i32,
    pub rows: i32,
    values: Vec<T>,
    outside: T,
}

impl<T: Copy> Grid<T> {
    pub fn new(columns: i32, rows: i32, value: T) -> Self {
        Self { columns, rows, values: vec![value; (columns * rows) as usize], outside: value }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = cell.x >= 0 && cell.x < self.columns && cell.y >= 0 && cell.y < self.rows;
        inside.then(|| (cell.y * self.columns + cell.x) as usize)
    }

    pub fn get(&self, cell: Cell) -> T {
        self.index(cell).map_or(self.outside, |index| self.values[index])
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Row by row. Random draws count along this order, so saved runs depend on it.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Cell { x, y }))
    }
}

pub type Board = Grid<Tile>;

impl Board {
    /// The cells that hold something other than floor or wall.
    pub fn things(&self) -> Vec<Cell> {
        self.cells_where(|tile| !matches!(tile, Tile::Floor | Tile::Wall))
    }

    pub fn walls(&self) -> Vec<Cell> {
        self.cells_where(|tile| matches!(tile, Tile::Wall))
    }

    fn cells_where(&self, is_wanted: impl Fn(Tile) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (index, &tile) in self.values.iter().enumerate() {
            if is_wanted(tile) {
                cells.push(Cell { x: index as i32 % self.columns, y: index as i32 / self.columns });
            }
        }
        cells
    }

    /// Bare floor inside a border.
    pub fn walled(columns: i32, rows: i32) -> Self {
        let mut board = Self::new(columns, rows, Tile::Wall);
        for cell in board.cells() {
            if (1..columns - 1).contains(&cell.x) && (1..rows - 1).contains(&cell.y) {
                board.set(cell, Tile::Floor);
            }
        }
        board
    }

    /// Whether a stone here would touch no wall and no other stone, even at a corner.
    /// Stones that stand alone cannot shut a cell in or make a dead end.
    pub fn has_room_for_stone(&self, cell: Cell) -> bool {
        (cell.y - 1..=cell.y + 1)
            .all(|y| (cell.x - 1..=cell.x + 1).all(|x| !self.get(Cell { x, y }).is_in_the_way()))
    }
}
