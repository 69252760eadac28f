package bike.inverter

import spinal.core._
import spinal.lib._

/** Reduces a product modulo x^r + 1 as it streams by: the low r coefficients wait in a RAM until
  * those above them arrive, and are added to them.
  */
private class Reducer(config: FermatConfig) extends Component {
  import config._

  val io = new Bundle {
    val r = in(positionType)

    /** The bits of an element's last word that lie below r. */
    val lastWordMask = in(Bits(wordBits bits))

    /** At least twice the words of an element. Any more are zero. */
    val product = slave(Flow(Fragment(Bits(wordBits bits))))
    val reduced = master(Flow(WordWrite(wordAddressType.getWidth, wordBits)))

    /** The product has ended, and its last reduced word has been sent or is being sent. */
    val done = out(Bool())
    val wipe = slave(Flow(wordAddressType))
  }

  private val inLowHalf = RegInit(True)
  private val inHighHalf = RegInit(False)
  private val address = Reg(wordAddressType).init(0)
  private val atLastWord = address === addressOf(io.r)

  when(io.product.valid && (inLowHalf || inHighHalf)) {
    address := address + 1
    when(atLastWord) {
      address := 0
      inLowHalf := False
      inHighHalf := inLowHalf
    }
  }
  inLowHalf.setWhen(io.product.valid && io.product.last)

  private val lowWord = io.product.fragment & io.lastWordMask.orMask(!atLastWord)
  private val lowHalf = new WordRam(
    WordWrite.orWipe(io.product.valid && inLowHalf, address, lowWord, io.wipe),
    blockWords = 1,
    blocks * blockWords
  )

  private val latest = RegNextWhen(io.product.fragment, io.product.valid).init(0)
  private val previous = RegNextWhen(latest, io.product.valid).init(0)
  private val highWord = RegNext(((latest ## previous) >> offsetOf(io.r)).takeLow(wordBits)).init(0)

  private val Latency = 3
  private val addresses = History(address, Latency + 1, init = address.getZero)
  io.reduced.word := RegNext(lowHalf.read(addresses(1)) ^ highWord).init(0)
  io.reduced.address := addresses(Latency)
  io.reduced.valid := Delay(io.product.valid && inHighHalf, Latency, init = False)
  io.done := Delay(io.product.valid && io.product.last, Latency, init = False)
}
