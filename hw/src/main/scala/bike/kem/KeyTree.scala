package bike.kem

import bike.kem.Step._
import spinal.core._

/** Where a worker stands in a group of keys: the loop counters of [[Programs]]' batch inversion.
  * All of it follows from the number of keys.
  *
  * The current node is the keys from `low` to just before `high`. A chain of products runs from
  * `key` to just before `until`. Everything settles two cycles after a turn.
  */
private[kem] class KeyTree(groupSize: Int) extends Component {
  private def number = UInt(log2Up(groupSize + 1) bits)

  val io = new Bundle {

    /** One-hot, in the order of `Turn.all`, and for one cycle. */
    val turn = in Bits (Turn.all.size bits)
    val clear = in Bool ()

    val key = out(Reg(number) init 0)

    /** The nodes above this one that still have keys to give, and so the top of the stack. */
    val depth = out(Reg(UInt(log2Up(KeyTree.StackDepth) bits)) init 0)

    /** The slots of the lanes have changed their names. */
    val swapped = out(RegInit(False))
    val keysLeft, splits, unfinished = out Bool ()
  }

  val until, low, high = Reg(number) init 0
  val middle = RegNext(((low +^ high + 1) >> 1).resize(widthOf(low)))
  val parents = Mem(Vec(number, 2), KeyTree.StackDepth)
  val above = RegNext(parents.readAsync(io.depth - 1))

  private def on(turn: Turn) = io.turn(Turn.all.indexOf(turn))

  when(on(NextKey)) {
    io.key := io.key + 1
    io.swapped := !io.swapped
  }
  when(on(CloseGroup)) {
    until := io.key
    high := io.key
  }
  when(on(FirstKey))(io.key := low)

  parents.write(io.depth, Vec(low, high), on(Descend))
  when(on(Descend)) {
    io.depth := io.depth + 1
    io.key := middle
    until := high
    high := middle
  }
  when(on(Ascend)) {
    io.depth := io.depth - 1
    io.key := above(0)
    until := high
    low := high
    high := above(1)
  }
  when(io.clear)(Seq(io.key, io.swapped, low).foreach(_.clearAll()))

  io.keysLeft := RegNext(io.key =/= until)
  io.splits := RegNext(low + 1 =/= high)
  io.unfinished := RegNext(io.depth =/= 0)
}

private[kem] object KeyTree {

  /** The stack is the columns of the two banks. */
  val StackDepth: Int = 2 * ElementBank.Columns
  val MaxKeys: Int = 1 << (StackDepth - 1)
}
