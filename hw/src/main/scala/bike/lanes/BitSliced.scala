package bike.lanes

import scala.annotation.tailrec

import spinal.core._

/** Arithmetic on a word of small counters at once. A number is a list of planes, lowest first:
  * plane k holds bit k of every counter. Whole-word operations keep the Verilog short and its
  * simulation fast, and map to the same LUTs as one adder per counter would.
  */
object BitSliced {

  /** An unfinished sum: entry k lists planes that each weigh 2^k. Carries out of the last entry are
    * dropped, so a heap of one entry sums modulo 2.
    */
  type Heap = Seq[Seq[Bits]]

  def heap(planes: Seq[Bits], sumBits: Int): Heap = planes +: Seq.fill(sumBits - 1)(Nil)

  /** Shrinks a heap to at most two planes of each weight, in register stages of one LUT each.
    * Returns it with the number of stages.
    */
  @tailrec
  def compress(heap: Heap, stages: Int = 0): (Heap, Int) =
    if (heap.forall(_.size <= 2)) (heap, stages)
    else compress(compressOnce(heap).map(_.map(RegNext(_))), stages + 1)

  /** Finishes a sum, without registers. Every weight must get a plane or a carry. */
  def sum(heap: Heap): Seq[Bits] =
    heap.headOption.fold(Seq.empty[Bits]) { planes =>
      val (total, carries) = addPlanes(planes)
      total +: sum(heap.slice(1, 2).map(_ ++ carries) ++ heap.drop(2))
    }

  /** Marks the counters that are at least `bound`. Where they equal it, `ifEqual` decides. */
  def atLeast(planes: Seq[Bits], bound: UInt, ifEqual: Bits): Bits =
    planes.zip(bound.asBools).foldLeft(ifEqual) { case (lower, (plane, needed)) =>
      Mux(needed, plane & lower, plane | lower)
    }

  private def compressOnce(heap: Heap): Heap = {
    val weighted = for {
      (planes, weight) <- heap.zipWithIndex
      group <- planes.grouped(6)
      counted <- count(group, heap.size - weight)
    } yield (counted._1, weight + counted._2)
    heap.indices.map(weight => weighted.collect { case (plane, `weight`) => plane })
  }

  /** Up to six planes as at most `maxBits` weighted ones. Two are left alone: nothing is gained. */
  private def count(group: Seq[Bits], maxBits: Int): Seq[(Bits, Int)] =
    if (group.size <= 2) group.map((_, 0))
    else sum(heap(group, log2Up(group.size + 1) min maxBits)).zipWithIndex

  /** Adds planes of one weight: gives one of that weight, and carries of twice that weight. */
  private def addPlanes(planes: Seq[Bits]): (Bits, Seq[Bits]) =
    planes.tail.grouped(2).foldLeft((planes.head, Seq.empty[Bits])) {
      case ((a, carries), Seq(b, c)) => (a ^ b ^ c, carries :+ ((a & b) | (c & (a ^ b))))
      case ((a, carries), single)    => (a ^ single.head, carries :+ (a & single.head))
    }
}
