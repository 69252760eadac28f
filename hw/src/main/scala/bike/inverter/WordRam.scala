package bike.inverter

import spinal.core._
import spinal.lib._

private final case class WordWrite(addressBits: Int, wordBits: Int) extends Bundle {
  val address = UInt(addressBits bits)
  val word = Bits(wordBits bits)
}

private object WordWrite {

  /** The write, a cycle later. While `wipe` is valid, a zero goes to its address instead. */
  def orWipe(valid: Bool, address: UInt, word: Bits, wipe: Flow[UInt]): Flow[WordWrite] = {
    val write = Flow(WordWrite(address.getWidth, word.getWidth))
    write.valid := RegNext(valid || wipe.valid)
    write.address := RegNext(Mux(wipe.valid, wipe.payload.resize(address.getWidth), address))
    write.word := RegNext(Mux(wipe.valid, word.getZero, word))
    write
  }
}

/** Block RAM that is written a word at a time, and read a block of several words at a time. */
private class WordRam(write: Flow[WordWrite], blockWords: Int, blocks: Int) extends Area {
  private val bankBits = log2Up(blockWords)

  // Left to itself, a tool would build the shallow banks of a wide block from LUTs.
  val banks = Seq.fill(blockWords)(Mem(write.word, blocks).addAttribute("ram_style", "block"))
  for ((bank, index) <- banks.zipWithIndex) {
    val selected = if (blockWords == 1) True else write.address.resize(bankBits) === index
    bank.write(write.address >> bankBits, write.word, write.valid && selected)
  }

  /** The block, a cycle later. */
  def read(address: UInt, enable: Bool = True): Bits = Cat(banks.map(_.readSync(address, enable)))
}
