//! One value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    columns: usize,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { columns: size.columns().into(), values: vec![value; size.area()] }
    }
}

impl<T> Grid<T> {
    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        (usize::from(cell.row) - 1) * self.columns + usize::from(cell.column) - 1
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
